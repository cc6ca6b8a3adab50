import '../translations/class.js';
import '../../site/class/connect.js';
