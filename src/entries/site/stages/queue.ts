import '../../elements/queue-visualizer.js';
