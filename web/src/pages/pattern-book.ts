import "../pattern/book.css";
