@param String colour
<path fill="${colour}" d="M-14 0a14 14 0 0 1 28 0v12q0 4-4.7 1.5t-9.3 0q-4.6 2.5-9.3 0T-14 12z"/>
<g fill="#fff"><ellipse cx="-4.5" cy="-2" rx="4" ry="4.8"/><ellipse cx="6" cy="-2" rx="4" ry="4.8"/></g>
<g fill="#14183f"><circle cx="-3" cy="-2" r="2.2"/><circle cx="7.5" cy="-2" r="2.2"/></g>
