# For CloudNativePG 1.28 or later. It makes up the password, and keeps the URL in the Secret codebreak-db-app.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: codebreak-db
spec:
  instances: 3
  bootstrap:
    initdb: {database: codebreak, owner: codebreak, dataChecksums: true}
  postgresql:
    # A guess is acknowledged once a standby has it. With no standby, writes wait rather than risk loss.
    synchronous:
      method: any
      number: 1
      dataDurability: required
      # Promotes a standby only when it is sure to hold every acknowledged commit.
      failoverQuorum: true
    parameters:
      max_connections: "260"
      shared_buffers: 1GB
  primaryUpdateMethod: switchover
  # The servers' pools never leave by themselves, so waiting for them only lengthens an outage.
  smartShutdownTimeout: 5
  affinity:
    podAntiAffinityType: required
  resources:
    requests: {cpu: "2", memory: 4Gi}
    limits: {memory: 4Gi}
  storage:
    size: 50Gi
