# make demo    speak through the live graph, and leave demo.wav
# make test    run the tests; make lint runs ruff and mypy
# make bench   measure speed, beside floors and peers; MINUTES is the length of the soak
# make install only prepare .venv, whose glovetalk command runs this checkout's code

VENV := .venv
MINUTES ?= 30
PIP := $(VENV)/bin/python -m pip --disable-pip-version-check
PACKAGE_FILES := pyproject.toml setup.py CMakeLists.txt package.xml $(wildcard msg/* srv/*)
# Those that need no speech recognizer.
BENCHMARKS := voice_and_mapper latency relay_floor drivers console_keys page_sound start_up \
	take_live take_render training hands

.PHONY: demo install test lint bench clean system-packages

demo: install
	rm -f demo.wav
	$(RUN) glovetalk_ros up demo wav:=demo.wav

# Compile the kernels and train the built-in profile now, so that the first start is quick.
install: $(VENV)/installed
	@$(USE_CHECKOUT)
	@$(RUN) glovetalk_ros.warm_up

test: $(VENV)/installed-dev install
	$(RUN) pytest --numprocesses 3 $(PYTEST_OPTIONS)

lint: $(VENV)/installed-dev
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy

bench: $(VENV)/installed-dev install
	-@PYTHON=$(PYTHON) tools/install_system_packages jackd2
	@failed=; for name in $(BENCHMARKS) "soak --minutes $(MINUTES)"; do \
		printf '\n== %s\n' "$$name"; $(RUN) benchmarks.$$name || failed="$$failed $$name"; \
	done; test -z "$$failed" || { echo "Could not run:$$failed"; exit 1; }

clean:
	rm -rf $(VENV) glovetalk.egg-info

system-packages:
	@PYTHON=$(PYTHON) tools/install_system_packages

ifdef ROS_DISTRO
# A sourced ROS: colcon builds the messages, and pip adds only the libraries that ROS lacks.
PYTHON ?= /usr/bin/python3
RUN := . $(VENV)/colcon/setup.sh && $(VENV)/bin/python -m

$(VENV)/installed: $(PACKAGE_FILES) | system-packages
	$(PYTHON) -m venv --system-site-packages $(VENV)
	touch $(VENV)/COLCON_IGNORE
	colcon --log-base $(VENV)/log build --paths . --symlink-install \
		--build-base $(VENV)/build --install-base $(VENV)/colcon
	$(PIP) install --quiet --upgrade "setuptools>=77,<80" "packaging>=24.2"
	$(PIP) install --quiet --no-build-isolation --editable ".[learn]"
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(PIP) install --quiet --no-build-isolation --editable ".[dev,gamepad,midi,webcam]"
	touch $@
else
PYTHON ?= python3
RUN := $(VENV)/bin/python -m
WHEEL = $$(echo $(VENV)/wheel/*.whl)
# An editable install cannot hold the messages' libraries, so the wheel's copy of the Python code
# is swapped for a pointer to the checkout. `pip install ".[EXTRA]"` brings a copy back.
USE_CHECKOUT = site=$$($(VENV)/bin/python -c 'import site; print(site.getsitepackages()[0])') && \
	rm -rf "$$site/glovetalk_ros" && pwd > "$$site/glovetalk_checkout.pth"

$(VENV)/installed: $(PACKAGE_FILES) | system-packages
	$(PYTHON) -m venv $(VENV)
	rm -rf $(VENV)/wheel
	$(PIP) wheel --quiet --no-deps --wheel-dir $(VENV)/wheel .
	$(PIP) install --quiet --no-deps --force-reinstall $(WHEEL)
	$(PIP) install --quiet "$(WHEEL)[ros,learn]"
	$(USE_CHECKOUT)
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(PIP) install --quiet "$(WHEEL)[dev,gamepad,midi,webcam]"
	touch $@
endif
