import '../all-locales/class.js';
import '../../site/class/connect.js';
