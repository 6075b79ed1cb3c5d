import { Center, Loader } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useParams, useSearchParams } from "react-router";
import { getRun, getScene } from "../api/simulations";
import { Failure } from "../app/Failure";
import { rememberPlace } from "../debugger/forks/lastPlace";
import type { Run, Scene } from "./model";
import { RunView } from "./RunView";
import { SessionContext } from "./session/context";
import { RunAddress, viewInAddress } from "./session/RunAddress";
import { RunSession } from "./session/RunSession";

export function RunPage() {
  const { id = "" } = useParams();
  const { data, error } = useQuery({
    queryKey: ["opening", id],
    queryFn: () => Promise.all([getRun(id), getScene(id)]),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (error) return <Failure title="This run cannot be opened" error={error} />;
  if (data) return <OpenRun key={id} run={data[0]} scene={data[1]} />;
  return (
    <Center h="100%">
      <Loader aria-label="Opening the run" />
    </Center>
  );
}

function OpenRun({ run, scene }: { run: Run; scene: Scene }) {
  const [search] = useSearchParams();
  const [session] = useState(() => new RunSession(run, scene, viewInAddress(search, run.tick, scene)));
  useDocumentTitle(`${run.scenario} · ${run.project} · Thicket`);
  useEffect(() => {
    const open = () => session.open();
    open();
    // An ended run has no stream to tell it of documents saved in another window.
    window.addEventListener("focus", open);
    return () => {
      window.removeEventListener("focus", open);
      session.close();
      rememberPlace(session);
    };
  }, [session]);
  return (
    <SessionContext value={session}>
      <RunAddress />
      <RunView />
    </SessionContext>
  );
}
