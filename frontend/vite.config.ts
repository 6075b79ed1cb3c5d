import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

// The server refuses an Origin that differs from the Host, so the proxy must leave both as the browser sent them.
const toServer = { target: `http://127.0.0.1:${process.env.THICKET_PORT ?? 8080}`, changeOrigin: false, ws: true };

export default defineConfig({
  plugins: [react()],
  cacheDir: "../target/vite",
  server: { proxy: { "/api/": toServer, "/v3/": toServer, "/swagger-ui": toServer, "/actuator/": toServer } },
  build: { chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  test: { include: ["src/**/*.test.ts"] },
});
