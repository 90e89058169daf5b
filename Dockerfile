FROM node:20-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends openjdk-17-jdk-headless
WORKDIR /src
COPY . .
RUN ./mvnw -q package -DskipTests

FROM eclipse-temurin:17-jre
RUN useradd --system --uid 10001 fourghosts && install -d -o fourghosts /data
COPY --from=build /src/server/target/fourghosts.jar /app/fourghosts.jar
USER fourghosts
ENV FOURGHOSTS_HOST=0.0.0.0 FOURGHOSTS_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/app/fourghosts.jar"]
CMD ["serve"]
