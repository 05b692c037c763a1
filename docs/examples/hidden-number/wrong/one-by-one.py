# It tries the numbers one by one, which takes too many queries.
input()
guess = 1
while True:
    print("?", guess, flush=True)
    if input() == "no":
        break
    guess += 1
print("!", guess, flush=True)
