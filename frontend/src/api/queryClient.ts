import { QueryClient } from "@tanstack/react-query";
import { ApiError } from "./client";
import { onReconnected, retryDelay } from "./connection";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A server on this machine can be reached while the browser is offline.
      networkMode: "always",
      staleTime: 5000,
      // Pages fill in by themselves once a server that was away comes back.
      retry: (_, error) => error instanceof ApiError && error.temporary,
      retryDelay: (failures, error) => retryDelay(failures, error instanceof ApiError ? error.retryAfter : 0),
    },
    mutations: { networkMode: "always" },
  },
});

// Anything may have changed meanwhile: a restart cuts runs short, and others may have got back first.
onReconnected(() => void queryClient.invalidateQueries());
