# The console, with its sound in the browser, for x86-64 and Arm. compose.yaml runs it.
ARG BASE=docker.io/library/ros:jazzy-ros-base
FROM ${BASE}

WORKDIR /opt/glovetalk
COPY tools/install_system_packages tools/
RUN tools/install_system_packages && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home player && mkdir -m 700 /data && chown -R player . /data
COPY resource/container_command /usr/local/bin/glovetalk
COPY --chown=player . .
USER player

ENV XDG_DATA_HOME=/data GLOVETALK_HAND_MODEL=/opt/glovetalk/hand-model
# Numba's cache goes by the files' times, of which an image keeps only whole seconds.
# Jazzy's compiled packages are built for NumPy 1.
RUN find glovetalk_ros -name '*.py' -exec touch -d "@$(date +%s)" {} + \
    && . "/opt/ros/$ROS_DISTRO/setup.sh" && echo "numpy<2" > constraints.txt \
    && export PIP_CONSTRAINT="$PWD/constraints.txt" PIP_NO_CACHE_DIR=1 && make install \
    && .venv/bin/python -m pip install --quiet --no-build-isolation --editable ".[webcam]" \
    && glovetalk hand-model

VOLUME /data
WORKDIR /data
ENTRYPOINT ["glovetalk"]
# No port is exposed, since `run -P` would publish it to the network. Publish 8765 on 127.0.0.1.
CMD ["up", "console", "output:=browser", "console.listen:=0.0.0.0"]
