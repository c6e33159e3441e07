# The player's and the studio's tests in browsers, and their lint and type checks. Nothing here is
# needed to build.
WEB_TOOLS := tests/web/node_modules

.PHONY: test-web check-hints lint-web

$(WEB_TOOLS)/.package-lock.json: tests/web/package-lock.json
	echo 'Installing the packages of tests/web/package.json in $(WEB_TOOLS)' >&2
	cd tests/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

# MATCH=clock runs the tests whose name holds that text.
test-web: $(PROGRAM) $(WEB_TOOLS)/.package-lock.json
	$(WITH_PROGRAM) node --test-reporter=spec $(if $(MATCH),'--test-name-pattern=$(MATCH)') \
	    tests/web/player.js
	$(WITH_PROGRAM) node --test-reporter=spec $(if $(MATCH),'--test-name-pattern=$(MATCH)') \
	    tests/web/studio.js

check-hints: $(PROGRAM)
	$(WITH_PROGRAM) node tests/web/hints/survey.js

lint-web: $(WEB_TOOLS)/.package-lock.json
	$(WEB_TOOLS)/.bin/eslint --config tests/web/eslint.config.js templates/web templates/studio tests/web bench
	$(WEB_TOOLS)/.bin/tsc --project tests/web
	$(WEB_TOOLS)/.bin/tsc --project tests/web/tsconfig.worker.json
	$(WEB_TOOLS)/.bin/tsc --project tests/web/studio
