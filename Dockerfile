FROM node:20-bookworm-slim AS dashboard
WORKDIR /build/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY docs/openapi.json ../docs/
COPY frontend ./
RUN npm run build

FROM maven:3.9-eclipse-temurin-17 AS jar
WORKDIR /build
COPY pom.xml ./
COPY .mvn .mvn
COPY db db
COPY samples samples
COPY src/main src/main
COPY --from=dashboard /build/frontend/dist frontend/dist
RUN mvn --batch-mode --no-transfer-progress package -DskipTests -DskipFrontend -Dspotless.check.skip

FROM eclipse-temurin:17-jre
# curl is for the health check.
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/* \
 && useradd --system --create-home --home-dir /var/lib/thicket thicket
COPY --from=jar /build/target/thicket.jar /opt/thicket.jar
USER thicket
WORKDIR /var/lib/thicket
# Listening beyond loopback turns the login on.
ENV SERVER_ADDRESS=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/opt/thicket.jar"]
