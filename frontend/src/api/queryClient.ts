import { QueryClient } from "@tanstack/react-query";
import { ApiError } from "./client";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A server on this machine can be reached while the browser is offline.
      networkMode: "always",
      staleTime: 5000,
      // Pages fill in by themselves once a server that was away comes back.
      retry: (_, error) => error instanceof ApiError && error.temporary,
      retryDelay: (attempt) => Math.min(500 * 2 ** attempt, 5000),
    },
    mutations: { networkMode: "always" },
  },
});
