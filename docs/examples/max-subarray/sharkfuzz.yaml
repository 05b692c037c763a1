call: maxSubArray(nums)
