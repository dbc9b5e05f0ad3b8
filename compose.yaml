# docker compose up, then open the address that it prints.
name: glovetalk
services:
  console:
    build: {context: ., dockerfile: Containerfile}
    ports: ["127.0.0.1:8765:8765"]
    volumes: ["data:/data"]
    cap_drop: [ALL]
volumes:
  data: {name: glovetalk}
