import { useDocumentTitle } from "@mantine/hooks";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useLayoutEffect, useState } from "react";
import { useParams, useSearchParams } from "react-router";
import { useStore } from "zustand";
import { useCanEdit } from "../access/role";
import { onReconnected } from "../api/connection";
import { getRun, getScene } from "../api/simulations";
import { Failure } from "../app/Failure";
import { Loading } from "../app/Loading";
import { breakpointsQuery } from "../debugger/breakpoints/kept";
import { rememberPlace } from "../debugger/forks/lastPlace";
import type { Run, Scene } from "./model";
import { RunView } from "./RunView";
import { SessionContext } from "./session/context";
import { RunAddress, viewInAddress } from "./session/RunAddress";
import { RunSession } from "./session/RunSession";

export function RunPage() {
  const { id = "" } = useParams();
  const client = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey: ["opening", id],
    queryFn: () => Promise.all([getRun(id), getScene(id), client.fetchQuery(breakpointsQuery(id))]),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (error) return <Failure title="This run cannot be opened" error={error} />;
  if (data) return <OpenRun key={id + editionOf(data[0])} run={data[0]} scene={data[1]} onReloaded={refetch} />;
  return <Loading label="Opening the run" />;
}

/**
 * When this changes, what is on screen no longer holds and the run is opened afresh. A linked game takes each save as it
 * comes, which may change the scene; and a killed server may have shown ticks that it had yet to record.
 */
const editionOf = (run: Run) => JSON.stringify([run.linked && run.revisions, run.status === "interrupted"]);

function OpenRun({ run, scene, onReloaded }: { run: Run; scene: Scene; onReloaded: () => unknown }) {
  const [search] = useSearchParams();
  const [session] = useState(() => new RunSession(run, scene, viewInAddress(search, run.tick, scene)));
  const maySteer = useCanEdit();
  const breakpoints = useQuery(breakpointsQuery(run.id)).data;
  useLayoutEffect(() => {
    session.maySteer = maySteer;
    session.breakpoints = breakpoints ?? [];
  }, [session, maySteer, breakpoints]);
  useDocumentTitle(`${run.scenario} · ${run.project} · Thicket`);
  const reloaded = useStore(session.store, (state) => editionOf(state.run) !== editionOf(run));
  useEffect(() => {
    if (reloaded) onReloaded();
  }, [reloaded, onReloaded]);
  useEffect(() => {
    const open = () => session.open();
    open();
    // An ended run has no stream to tell it of documents saved in another window.
    window.addEventListener("focus", open);
    const stopListening = onReconnected(open);
    return () => {
      stopListening();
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
