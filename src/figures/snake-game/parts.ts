import { type ControlName, CONTROLS, DEFAULT_SHOW, type PanelName, type Show } from '../../core/input/look.js';
import type { Tab } from '../../ui/frames/requests.js';

interface Listed {
  panels: readonly PanelName[];
  show?: Show;
  controls?: readonly ControlName[];
}

/** What a game is made of: what its author has listed, and a default wherever she has not. */
export interface GameParts extends Required<Listed> {
  /** Whether she has chosen these herself. Then nothing is put away in a menu or behind a tab. */
  hasOwnShow: boolean;
  hasOwnControls: boolean;
  tabs: Tab[];
  /** Whether the queue is a row alone, which lies better under the screen than beside it. */
  isStacked: boolean;
  /** The panel that shares the first line with the screen, and those in the line under the controls. */
  main?: PanelName;
  others: PanelName[];
}

function usualControls({ panels }: Listed): ControlName[] {
  const isWanted = (control: ControlName) => {
    if (control === 'pad') return panels.includes('screen');
    return control !== 'lines' || panels.includes('code');
  };
  return CONTROLS.filter(isWanted);
}

/** A game that keeps its controls few wants no more of them. */
const usualShow = ({ panels, controls }: Listed): Show =>
  DEFAULT_SHOW.filter((word) => word !== 'save' || (!controls && panels.includes('controls')));

export function partsOf(listed: Listed): GameParts {
  const { show = usualShow(listed), controls = usualControls(listed) } = listed;
  const isQueueTall = show.includes('ring') || show.includes('bend') || show.includes('formulas');
  const empty = [
    !isQueueTall && !show.includes('array') && !show.includes('arrows') && 'queue',
    controls.every((name) => name === 'pad') && 'controls',
  ];
  const panels = listed.panels.filter((panel) => !empty.includes(panel));
  const has = (panel: PanelName) => panels.includes(panel);

  const foldsQueue = !listed.show && has('queue') && has('screen');
  const tabs = (['queue', 'ring', 'deck', 'grid'] as const).filter((tab) => (tab === 'ring' ? foldsQueue : has(tab)));
  const main = (['queue', 'grid', 'deck', 'code'] as const).find(has);
  const others = (['grid', 'deck', 'cost'] as const).filter((panel) => has(panel) && panel !== main);
  const isStacked = has('queue') && !isQueueTall;
  return {
    panels,
    show,
    controls,
    tabs,
    isStacked,
    main,
    others,
    hasOwnShow: !!listed.show,
    hasOwnControls: !!listed.controls,
  };
}
