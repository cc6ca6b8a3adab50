export default {
  framework: '@storybook/web-components-vite',
  // The lab fetches Python from beside the page.
  staticDirs: [{ from: '../dist/python', to: '/python' }],
  stories: ['../stories/**/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
};
