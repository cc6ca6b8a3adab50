import '../all-locales/builder.js';
import '../../site/builder/connect.js';
