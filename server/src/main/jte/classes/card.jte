@import fourghosts.server.classes.LoginCard
@param LoginCard card
<div class="login-card">
  <h2>${card.learner().name()} <small>${card.schoolClass().name()}</small></h2>
  <p class="address">Go to <span class="credential">${card.address().origin()}<wbr>/login</span></p>
  <dl>
    <dt>Username</dt>
    <dd class="credential">${card.learner().username()}</dd>
    <dt>Secret</dt>
    <dd class="credential">${card.learner().secret()}</dd>
  </dl>
  <img src="${card.qrCode()}" alt="QR code that fills in the sign-in form">
</div>
