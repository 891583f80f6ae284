import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium';

export default defineConfig({
  projects: [
    { name: 'site', testDir: 'e2e', testIgnore: ['bench/**', 'peers/**'] },
    // These need programs that `npm test` does not install.
    { name: 'peers', testDir: 'e2e/peers', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'e2e/bench', testMatch: '*.bench.ts', timeout: 900_000, use: { actionTimeout: 30_000 } },
  ],
  globalSetup: './e2e/support/serve-site.ts',
  // Software rendering already uses every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.SITE_ORIGIN,
    viewport: { width: 1366, height: 768 },
    launchOptions: chromiumOptions,
    serviceWorkers: 'block',
  },
});
