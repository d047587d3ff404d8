import { defineConfig } from '@playwright/test';
import { quickestChromium } from './e2e/support/browsers';

/** TEACUP_PORT is where the production build is served. TEACUP_URL aims at a running server instead. */
const { TEACUP_PORT = '4317', TEACUP_URL, CI } = process.env;
const baseURL = TEACUP_URL ?? `http://127.0.0.1:${TEACUP_PORT}/`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: Boolean(CI),
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    launchOptions: quickestChromium(),
    // Or each test would copy the whole app for offline use. The hosting tests allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  webServer: TEACUP_URL
    ? undefined
    : {
        // Not `vite preview`, which compresses every file again for each test.
        command: `node tools/teacup.js --port ${TEACUP_PORT}`,
        url: baseURL,
        timeout: 300_000,
      },
});
