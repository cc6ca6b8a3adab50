export { DeckVisualizer } from '../../figures/deck/deck-visualizer.js';
