@rem The npm scripts use exec so that signals reach the server. This stands in for it on Windows.
@%*
