local limit = 4000000
local is_prime = {}
for n = 1, limit do is_prime[n] = true end
local count = 0
for n = 2, limit do
  if is_prime[n] then
    count = count + 1
    local multiple = n * n
    while multiple <= limit do
      is_prime[multiple] = false
      multiple = multiple + n
    end
  end
end
print(count)
