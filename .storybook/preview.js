import '../src/entries/teaching.js';
import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import { rowsOf } from './manifest-rows.js';

setCustomElementsManifest(manifest);

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Gives the toolbar's theme to the page behind a story, and to each element whose story chose none. */
function withTheme(story, { canvasElement, globals: { theme }, viewMode }) {
  const backdrop = viewMode === 'docs' ? (canvasElement.closest('.docs-story') ?? canvasElement) : document.body;
  Object.assign(backdrop.style, { colorScheme: theme, background: 'Canvas', color: 'CanvasText' });
  // By then the story is in the page. Storybook's own effects wait until its play function has ended.
  queueMicrotask(() => {
    for (const element of canvasElement.querySelectorAll('*')) {
      if ('theme' in element && !element.hasAttribute('theme')) element.theme = theme;
    }
  });
  return story();
}

const checkedTitles = new Set();

/** Axe takes two thirds of the stories' time, so a quick test run gives it only the first story of each file. */
function sampleAxe({ title, parameters }) {
  if (import.meta.env.STORYBOOK_AXE !== 'first stories') return;
  if (checkedTitles.has(title)) parameters.a11y = { ...parameters.a11y, test: 'off' };
  checkedTitles.add(title);
}

export default {
  beforeEach: sampleAxe,
  decorators: [withTheme],
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'contrast', items: ['light', 'dark'], dynamicTitle: true } },
  },
  initialGlobals: { theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light' },
  parameters: {
    docs: { extractArgTypes: (tag) => rowsOf(manifest, tag) },
    options: {
      // The root address opens the first entry, which must be a story and not a docs page: only a story has Controls.
      storySort: {
        order: ['Start', 'Elements', ['snake-game'], 'Figures', 'Moments', 'Debugger', 'Parts', 'Programs', 'Menus'],
      },
    },
    backgrounds: { disable: true },
    a11y: { test: 'error', options: { runOnly: WCAG_22_AA } },
  },
};
