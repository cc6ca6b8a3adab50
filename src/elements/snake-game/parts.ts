import type { Tab } from '../../frames/requests.js';
import { CONTROLS, DEFAULT_SHOW, type ControlName, type PanelName, type Show } from '../../input/look.js';

interface Listed {
  panels: readonly PanelName[];
  show?: Show;
  controls?: readonly ControlName[];
}

/** What a game is made of: what its author has listed, and a default wherever she has not. */
export interface Parts extends Required<Listed> {
  /** Whether she has chosen these herself. Then nothing is put away in a menu or behind a tab. */
  hasOwnShow: boolean;
  hasOwnControls: boolean;
  tabs: Tab[];
}

function usualControls({ panels }: Listed): ControlName[] {
  const isWanted = (control: ControlName) => {
    if (control === 'pad') return panels.includes('screen');
    return control !== 'lines' || panels.includes('code');
  };
  return CONTROLS.filter(isWanted);
}

/** The pointer's tag would mean nothing with no queue, and a game that keeps its controls few wants no more of them. */
function usualShow({ panels, controls }: Listed): Show {
  const hasStructure = panels.includes('queue') || panels.includes('deck') || panels.includes('grid');
  const unwanted = [!hasStructure && 'pointers', (controls || !panels.includes('controls')) && 'save'];
  return DEFAULT_SHOW.filter((word) => !unwanted.includes(word));
}

export function partsOf(listed: Listed): Parts {
  const { panels, show = usualShow(listed), controls = usualControls(listed) } = listed;
  const foldsQueue = !listed.show && panels.includes('queue') && panels.includes('screen');
  const tabs = (['queue', 'ring', 'deck', 'grid'] as const).filter((tab) =>
    tab === 'ring' ? foldsQueue : panels.includes(tab),
  );
  return { panels, show, controls, tabs, hasOwnShow: !!listed.show, hasOwnControls: !!listed.controls };
}
