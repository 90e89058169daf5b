import "../reference/reference.css";
