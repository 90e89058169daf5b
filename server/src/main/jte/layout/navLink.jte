@import fourghosts.server.http.Page
@param Page page
@param String path
@param String label
<a href="${path}" aria-current="${page.path().equals(path) ? "page" : null}">${label}</a>
