import { html } from 'lit';
import { expect, waitFor } from 'storybook/test';
import { MAX_SEED } from '../src/core/input/options.js';
import { present } from '../src/core/structures/checked.js';
import { MEASURES } from '../src/figures/race/lane.js';
import { type Args, attributes, choice, number, partOf, press, type Story, theme } from './support/elements.js';

export default {
  title: 'Elements/snake-race',
  component: 'snake-race',
  tags: ['autodocs'],
  render: (args: Args) => html`<snake-race ${attributes(args)}></snake-race>`,
  args: { cols: 10, rows: 7 },
  argTypes: { counter: choice(MEASURES), seed: number(0, MAX_SEED), cols: number(4, 40), rows: number(2, 25), theme },
};

/** Runs a race to its end, and checks that the first lane's line ends highest. */
const race = (args: Args): Story => ({
  args,
  async play({ canvasElement }) {
    const element = present(canvasElement.querySelector('snake-race'));
    await press(element, 'panel', 'To the end');
    const panel = await partOf(element, 'panel');
    await waitFor(() => expect(panel.querySelector('table')).not.toBeNull(), { timeout: 40_000 });
    const lines = panel.querySelectorAll<SVGPolylineElement>('.chart polyline');
    const [first, ...others] = Array.from(lines, ({ points }) => present(points[points.length - 1]).y);
    await expect(others).toHaveLength(String(args.setups).split(';').length - 1);
    await expect(first).toBeLessThan(Math.min(...others));
  },
});

/** A shifted array writes every segment on every tick. The ring's small peaks are where it doubles. */
export const ShiftAgainstRing = race({ setups: 'structure=shift; structure=ring' });

/** A scan compares the head with every segment; a map looks at one cell. */
export const ScanAgainstMap = race({ setups: 'collision=scan; collision=map' });

/** Only the two ends of the snake ever change. */
export const AllAgainstEnds = race({ setups: 'paint=all; paint=ends' });

/** Retrying is cheaper for most of a game. With this seed it is unlucky at the end; "Another game" tries the next. */
export const RetryAgainstDeal = race({ setups: 'placement=retry; placement=deal', seed: 6, cols: 16, rows: 10 });

/** Up to four set-ups race, and each may change several parts. */
export const FourLanes = race({
  setups: 'structure=shift collision=scan paint=all; paint=all; structure=shift; structure=ring',
});

/** `controls` keeps only the controls that it lists. */
export const FewControls = race({ setups: 'structure=shift; structure=ring', controls: 'play finish' });
