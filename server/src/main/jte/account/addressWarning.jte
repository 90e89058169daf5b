@import fourghosts.server.account.SiteAddress
@param SiteAddress address
@if(!address.isReachable())
  <div class="notice warn no-print" role="alert">
    <p><strong>Other computers cannot open ${address.origin()}.</strong> That address only ever means "this computer". To mend it:</p>
    <ol>
      <li>Start Four Ghosts with <code>java -jar fourghosts.jar serve --host 0.0.0.0</code>. It prints the address for learners.</li>
      <li>Open that address yourself, sign in, and come back to this page.</li>
    </ol>
    <p>If the server has a name of its own, give it with <code>--base-url</code> instead.</p>
  </div>
@endif
