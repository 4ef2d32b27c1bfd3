# An Indexed Job of three shards. The image holds uit, your app and its tests; the volume takes many writers.
# When it has finished, on the same volume: uit merge -o report shards/*
apiVersion: batch/v1
kind: Job
metadata:
  name: ui-tests
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  # A shard with a failed test neither runs again nor stops the others.
  backoffLimitPerIndex: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: shard
          image: your-app-with-tests
          command: [sh, -c]
          # Kubernetes counts from 0, and --shard from 1.
          args:
            - exec uit run -j 2 --shard "`expr "$JOB_COMPLETION_INDEX" + 1`/3" --report "$RESULTS/shards/$JOB_COMPLETION_INDEX"
          env:
            - name: RESULTS
              value: /results
          resources:
            requests:
              cpu: "2"
          volumeMounts:
            - name: results
              mountPath: /results
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: ui-test-results
