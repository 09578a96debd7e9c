/** All but the launcher's, which the home page needs alone. */

import './board.css';
import './desk.css';
import './hall.css';
import './layout.css';
import './lists.css';
import './table.css';
