import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const JAR = fileURLToPath(new URL("../../target/thicket.jar", import.meta.url));
const LOG = fileURLToPath(new URL("../../target/e2e-server.log", import.meta.url));
const START_TIMEOUT_MS = 180_000;

/** Starts the built jar on a free port, with a data folder that is removed when it stops. */
export async function startServer() {
  if (!existsSync(JAR))
    throw new Error(`${JAR} is missing. Run "mvn package", or set THICKET_URL to a running server.`);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const data = mkdtempSync(join(tmpdir(), "thicket-e2e-"));
  const log = openSync(LOG, "w");
  const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";
  const server = spawn(java, ["-jar", JAR, `--server.port=${port}`, `--thicket.data-dir=${data}`], {
    stdio: ["ignore", log, log],
  });
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await isHealthy(url))) {
    if (server.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`The server did not start. See ${LOG}.`);
    }
    await delay(500);
  }
  return { url, stop };
}

function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}/actuator/health`).then(
    (response) => response.ok,
    () => false,
  );
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
