import react from "@vitejs/plugin-react";
import type { ProxyOptions } from "vite";
import { defineConfig } from "vitest/config";

const server = `http://127.0.0.1:${process.env.THICKET_PORT ?? 8080}`;

/** The server refuses a foreign Origin, so requests from the dev server's own pages are given the server's. */
const toServer: ProxyOptions = {
  target: server,
  changeOrigin: true,
  ws: true,
  bypass({ headers }) {
    if (headers.origin === `http://${headers.host}`) headers.origin = server;
  },
};

export default defineConfig({
  plugins: [react()],
  cacheDir: "../target/vite",
  server: { proxy: { "/api/": toServer, "/v3/": toServer, "/swagger-ui": toServer, "/actuator/": toServer } },
  build: { chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  test: { include: ["src/**/*.test.ts"] },
});
