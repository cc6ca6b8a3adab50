import '../translations/builder.js';
import '../../site/builder/connect.js';
