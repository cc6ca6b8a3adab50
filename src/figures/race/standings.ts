import '../console-screen/console-screen.js';
import { html, type TemplateResult } from 'lit';
import { at, present } from '../../core/structures/checked.js';
import type { RaceKey } from '../../i18n/messages/race.js';
import { paragraph, type Phrase } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { provide } from '../../ui/controllers/provider.js';
import { gameFrame } from '../../ui/frames/make-frame.js';
import { chartKey, type ChartPoint } from './chart.js';
import { type Lane, type Measure, measured } from './lane.js';
import { nameOf } from './setups.js';

const MAX_POINTS_READ = 8;

/** A lane, with its line on the chart. */
export interface LaneResult {
  lane: Lane;
  points: ChartPoint[];
}

const format = (value: number, { language }: Translator<RaceKey>) =>
  value.toLocaleString(language, { maximumFractionDigits: 1 });

/** Each lane's board, with its latest cost and its total. */
export function laneCards(standings: LaneResult[], measure: Measure, t: Translator<RaceKey>): TemplateResult[] {
  return standings.map(({ lane: { setup, timeline }, points }, place) => {
    const latest = points.at(-1);
    // Before the start it would give the race away.
    const total = format(measured(timeline.program.log, measure), t);
    return html`<div ${provide({ ...gameFrame(timeline), show: ['numbers'] })}>
      <console-screen nested></console-screen>
      <b>${chartKey(place)}${nameOf(setup, t)}</b>
      <span>${latest ? t('latest', { length: latest.length, n: format(latest.cost, t) }) : t('noPoint')}</span>
      <span class="muted">${timeline.tick > 0 ? t('total', { n: total }) : '\u00A0'}</span>
    </div>`;
  });
}

function comparisonAt(length: number, standings: LaneResult[], t: Translator<RaceKey>): Phrase {
  const costs = standings.map(({ points }) => present(points.find((point) => point.length === length)).cost);
  const least = format(Math.min(...costs), t);
  const most = format(Math.max(...costs), t);
  const cheapest = standings.filter((_, place) => format(at(costs, place), t) === least);
  if (least === most) return t.phrase('tied', { length, least });

  const names = cheapest.map(({ lane }) => t('quoted', { name: nameOf(lane.setup, t) }));
  const name = new Intl.ListFormat(t.language).format(names);
  return t.phrase(names.length > 1 ? 'jointCheapest' : 'cheapest', { length, name, least, most });
}

/** Which lane costs least at each end of the chart on display. Only lengths that every lane has had can be compared. */
export function verdictOn(standings: LaneResult[], t: Translator<RaceKey>): string {
  const [first = [], ...others] = standings.map(({ points }) => points.map(({ length }) => length));
  const shared = first.filter((length) => others.every((lengths) => lengths.includes(length)));
  const ends = shared.filter((_, place) => place === 0 || place === shared.length - 1);
  return paragraph(ends.map((length) => comparisonAt(length, standings, t))).join('');
}

/** The chart for screen readers: a few points of each line, ending with its last. */
export function chartAsTable(standings: LaneResult[], title: string, t: Translator<RaceKey>): TemplateResult {
  const row = ({ lane, points }: LaneResult) => {
    const stride = Math.ceil(points.length / MAX_POINTS_READ);
    const few = points.filter((_, place) => (points.length - 1 - place) % stride === 0);
    const text = few.map(({ length, cost }) => `${length}: ${format(cost, t)}`).join('; ');
    return html`<tr><th scope="row">${nameOf(lane.setup, t)}</th><td>${text || t('noPoint')}</td></tr>`;
  };
  return html`<div class="unseen"><table aria-label=${title}>
    <thead><tr><th>${t('setup')}</th><th>${t('byLength')}</th></tr></thead>
    <tbody>${standings.map(row)}</tbody>
  </table></div>`;
}
