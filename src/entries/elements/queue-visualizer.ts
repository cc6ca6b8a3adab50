export { QueueVisualizer } from '../../figures/queue/queue-visualizer.js';
