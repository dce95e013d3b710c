"""Safari's engine, as WebKitGTK. Playwright cannot drive it, so Selenium does."""
