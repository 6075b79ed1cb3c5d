import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "@mantine/spotlight/styles.css";
import "./app/global.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { checkConnection } from "./api/connection";
import { App } from "./app/App";

// A browser never asks again for a part of the dashboard that it failed to load, unless the page is reloaded.
window.addEventListener("vite:preloadError", async () => (await checkConnection()) && location.reload());

const root = document.getElementById("root");
if (!root) throw new Error("The page has no #root element.");
// A page that fails is replaced by a message, but its error is still reported as an uncaught one would be.
createRoot(root, { onCaughtError: (error) => reportError(error) }).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
