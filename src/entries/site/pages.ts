import '../../site/pages/connect.js';
