# Add to .gitlab-ci.yml. ci/install-uit and ci/build-app stand for your own commands.
stages: [test, report]

ui-tests:
  stage: test
  image: debian:bookworm
  parallel: 3
  script:
    - ci/install-uit
    - ci/build-app
    - uit run -j auto --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --report "shards/$CI_NODE_INDEX"
  artifacts:
    when: always
    paths: [shards]

ui-report:
  stage: report
  image: debian:bookworm
  when: always
  script:
    - ci/install-uit
    - uit merge -o report --junit junit.xml shards/*
  artifacts:
    when: always
    paths: [report]
    reports:
      junit: junit.xml
