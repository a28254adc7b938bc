; Powder from the tails of the skis.
version = 1

[emitter powder]
sprite = specks/puff
rate = 50
life = 0.2 0.36
shape = line 24
direction = 90
spread = 60
speed = 200 340
size = 0.4 0.9
growth = 0:0.6 1:1.3
alpha = 0:0.95 0.5:0.7 1:0
