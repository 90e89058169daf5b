<svg class="hero-art" viewBox="0 0 520 240" aria-hidden="true">
  <g fill="#161b4d" stroke="#4d56e0" stroke-width="3">
    <rect x="4" y="4" width="512" height="232" rx="22" fill="none"/>
    <rect x="56" y="56" width="128" height="38" rx="14"/>
    <rect x="236" y="56" width="228" height="38" rx="14"/>
    <rect x="56" y="146" width="228" height="38" rx="14"/>
    <rect x="336" y="146" width="128" height="38" rx="14"/>
  </g>
  <g stroke="#ffe3b8" stroke-width="6" stroke-linecap="round" stroke-dasharray="0 30" fill="none">
    <path d="M70 30h421M490 60v151M460 210H69M30 180V59"/>
  </g>
  <g fill="#ffe3b8"><circle cx="30" cy="30" r="9"/><circle cx="30" cy="210" r="9"/></g>
  <g stroke="#ff9bdd" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round" fill="none">
    <path d="M292 120h84m-8-7l8 7-8 7"/>
    <circle cx="398" cy="120" r="10"/>
    <path d="M398 104v10m0 12v10m-16-16h10m12 0h10"/>
  </g>
  <text x="350" y="81" fill="#ff9bdd" font-size="17" text-anchor="middle">aim = P + 4d</text>
  <text x="170" y="171" fill="#ffcf33" font-size="17" text-anchor="middle">right(4) up(2)</text>
  <path d="M266 120l14-10a17 17 0 1 0 0 20z" fill="#ffcf33"/>
  <g transform="translate(204 120)">@template.course.ghost(colour = "#ff5a5f")</g>
  <g transform="translate(162 120)">@template.course.ghost(colour = "#ff9bdd")</g>
  <g transform="translate(120 120)">@template.course.ghost(colour = "#4fdcf0")</g>
  <g transform="translate(78 120)">@template.course.ghost(colour = "#ffab4d")</g>
</svg>
