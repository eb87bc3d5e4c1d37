# Model-labelled by exine.
train: images/train
val: images/train
names:
  0: small
