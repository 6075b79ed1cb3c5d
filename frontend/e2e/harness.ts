import { randomUUID } from "node:crypto";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { createPractice } from "./practice";
import { type Server, startServer } from "./server";

export { expect };

interface Fixtures {
  /** The name of a project with no documents, deleted after the test. */
  emptyProject: string;
  /** The name of a private copy of the practice project, deleted after the test. */
  project: string;
  /** Fails the test on an uncaught error in a page, a breach of its content security policy, or a request to another host. */
  wellBehaved: undefined;
}

export const test = base.extend<Fixtures>({
  emptyProject: async ({ request }, use) => {
    const name = `test-${randomUUID().slice(0, 8)}`;
    await expect(await request.post("/api/v1/projects", { data: { name } })).toBeOK();
    await use(name);
    await request.delete(`/api/v1/projects/${name}`);
  },

  project: async ({ request }, use) => {
    const name = `practice-${randomUUID().slice(0, 8)}`;
    await createPractice(request, name);
    await use(name);
    await request.delete(`/api/v1/projects/${name}`);
  },

  wellBehaved: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const ownHost = new URL(baseURL ?? "").host;
      const checkHost = (url: string) => {
        const { host } = new URL(url);
        if (host && host !== ownHost) faults.push(`A request went to another host: ${url}`);
      };
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on("request", (request) => checkHost(request.url()));
      context.on("page", (page) => page.on("websocket", (socket) => checkHost(socket.url())));
      await context.addInitScript(() =>
        document.addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
          reportError(
            new Error(`The content security policy (${effectiveDirective}) blocked ${blockedURI} in ${sourceFile}`),
          ),
        ),
      );
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Tests that have a server to themselves, started with these options, because they kill it or need it set up their way. */
export function withOwnServer(name: string, ...options: string[]) {
  return test.extend<object, { server: Server }>({
    server: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const server = await startServer(name, ...options);
        await use(server);
        await server.stop();
      },
      { scope: "worker", timeout: 240_000 },
    ],
    baseURL: ({ server }, use) => use(server.url),
  });
}

/** Checks the page as it stands in the light theme, and then in the dark one. */
export async function expectAccessibleInBothThemes(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    await expectAccessible(page);
  }
}

/** Fails on any serious or critical accessibility violation in the page as it stands. */
export async function expectAccessible(page: Page) {
  // A colour on its way from one value to another would be judged by where it happens to be.
  await page.waitForFunction(() => !document.getAnimations().some((each) => each instanceof CSSTransition));
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
}
