import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkConnection, onReconnected, retryDelay, useConnection } from "./connection";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const answer = (status: number, headers = {}) => new Response(null, { status, headers });

test("waits grow to a limit, which only the server may exceed", () => {
  expect([0, 1, 2, 3, 4, 2000].map((failures) => retryDelay(failures))).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  expect(retryDelay(0, 30)).toBe(30_000);
});

test.each([200, 401, 429])("a server that answers %i is not away", async (status) => {
  vi.stubGlobal("fetch", async () => answer(status));
  expect(await checkConnection()).toBe(false);
});

test("an outage is followed to its end by one series of questions, paced by Retry-After", async () => {
  const fetch = vi
    .fn()
    .mockRejectedValueOnce(new TypeError("Failed to fetch"))
    .mockResolvedValueOnce(answer(503, { "Retry-After": "20" }))
    .mockResolvedValueOnce(answer(200));
  vi.stubGlobal("fetch", fetch);
  const reconnected = vi.fn();
  const stop = onReconnected(reconnected);
  const checks = Promise.all([checkConnection(), checkConnection()]);

  await vi.advanceTimersByTimeAsync(0);
  expect(useConnection.getState().outage).toBe("unreachable");
  await vi.advanceTimersByTimeAsync(20_499);
  expect(useConnection.getState().outage).toBe("unavailable");
  expect(reconnected).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await checks).toEqual([true, true]);
  expect(fetch).toHaveBeenCalledTimes(3);
  expect(reconnected).toHaveBeenCalledOnce();
  stop();
});
