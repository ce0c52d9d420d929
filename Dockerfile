FROM python:3.11.14-slim-bookworm AS installed

# To leave out CUDA's libraries, which are several gigabytes, name an index that has torch's CPU build.
ARG PIP_EXTRA_INDEX_URL
ENV PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore PYTHONUNBUFFERED=1

WORKDIR /source
COPY . .
RUN pip install --constraint constraints.txt '.[cluster]'

# A new volume takes the owner of the folder that it is mounted on.
RUN useradd --uid 10001 --create-home timeloom && install -d -o timeloom -g timeloom /data /data/models /data/uploads
ENV HF_HOME=/data/models TIMELOOM_UPLOADS=/data/uploads
WORKDIR /data
CMD ["timeloom", "--help"]


FROM installed AS gpu
# The two packages own the same files.
RUN pip uninstall --yes faiss-cpu && pip install faiss-gpu==1.15.1
USER 10001


FROM installed AS cpu
USER 10001
