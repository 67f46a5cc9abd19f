FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
ENV NEXT_TELEMETRY_DISABLED=1
RUN npm run build
# The console is static files by now, so only the server's own dependencies are installed again.
RUN rm -rf node_modules apps/*/node_modules packages/*/node_modules \
  && CI=true npm exec --yes -- "$(node -p 'require("./package.json").packageManager')" \
    install --frozen-lockfile --prod --filter erstwhile --filter '@erstwhile/api...'

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/packages /app/packages
COPY --from=build /app/apps/api /app/apps/api
COPY --from=build /app/apps/console/out /app/apps/console/out
RUN install -d -o node -g node -m 700 /data
USER node
# The default data folder is under the working folder, and so on the volume.
WORKDIR /data
VOLUME /data
ENV ERSTWHILE_EMBEDDER_CACHE=/data/cache
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4000/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/apps/api/dist/cli/main.js"]
# It starts once the volume has a key: run the image with `keys create --role admin` first.
CMD ["serve", "--host", "0.0.0.0"]
