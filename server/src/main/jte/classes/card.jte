@import fourghosts.server.classes.LoginCard
@param LoginCard card
<div class="login-card">
  <h2>${card.learner().name()} <small>${card.schoolClass().name()}</small></h2>
  <dl>
    <dt>Go to</dt>
    <dd class="credential address">${card.address().origin()}/login</dd>
    <dt>Username</dt>
    <dd class="credential">${card.learner().username()}</dd>
    <dt>Secret</dt>
    <dd class="credential">${card.learner().secret()}</dd>
  </dl>
  <img src="${card.qrCode()}" alt="QR code that fills in the sign-in form">
</div>
