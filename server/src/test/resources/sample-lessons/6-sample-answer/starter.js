answer(pac())
